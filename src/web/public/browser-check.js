// Runs before the app, in any browser however old, so it keeps to the oldest JavaScript.
// Each test is of something that the app cannot do without. See docs/offline.md.
(function () {
  function isNewEnough() {
    try {
      return (
        new RegExp('(?<=a)b').test('ab') &&
        typeof [].toSorted === 'function' &&
        CSS.supports('container-type', 'size') &&
        CSS.supports('selector(:has(a))') &&
        CSS.supports('color', 'color-mix(in srgb, red, blue)')
      );
      // oxlint-disable-next-line no-unused-vars -- the oldest browsers need the name
    } catch (error) {
      return false;
    }
  }
  var app = document.getElementById('app');
  if (!app || isNewEnough()) return;

  var sentence = document.createElement('p');
  sentence.setAttribute('role', 'alert');
  sentence.style.cssText =
    'margin: 2em auto; max-width: 26em; padding: 1em; background: #fffaf0; color: #33211a; font: 20px/1.4 sans-serif';
  sentence.textContent =
    'This browser is too old for Homebrawl, which needs iOS, iPadOS or Safari 16.4, Chrome or Edge 111, or Firefox 121, or newer.';
  document.body.replaceChild(sentence, app);
})();
