// Gives the game's page a language that it does not hold. first-paint.js puts the screen in place.
const template = document.createElement("template");
template.id = `first-screen-${document.documentElement.lang}`;
template.innerHTML = BUILD.screen;
document.head.append(template);
document.title = BUILD.title;
document.querySelector("link[rel=manifest]").href = BUILD.manifest;
