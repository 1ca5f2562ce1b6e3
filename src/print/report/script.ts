/** A forum takes pictures and not pages, so each map gets a button that saves it as one. The page reads without it. */
export const SCRIPT = `
for (const button of document.querySelectorAll('.battle-report figure button')) {
  button.hidden = false;
  button.addEventListener('click', async () => {
    const map = button.closest('figure').querySelector('svg').cloneNode(true);
    map.prepend(document.querySelector('.battle-report .atlas defs').cloneNode(true));
    const picture = new Image();
    picture.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(map)], { type: 'image/svg+xml' }));
    await picture.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    canvas.getContext('2d').drawImage(picture, 0, 0);
    canvas.toBlob((file) => {
      Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: button.dataset.file }).click();
    }, 'image/jpeg', 0.9);
  });
}
`;
