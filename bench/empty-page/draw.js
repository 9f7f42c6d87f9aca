requestAnimationFrame(() => {
  const context = document.querySelector('canvas')?.getContext('2d');
  context?.rect(0, 0, 10, 10);
  context?.fill();
});
