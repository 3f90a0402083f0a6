import { StyleModule } from 'style-mod';

let sheet: CSSStyleSheet | undefined;
const mounted = new Set<StyleModule>();

/**
 * CodeMirror puts its rules in a `<style>` element, which the content policy forbids. A constructed style sheet holds
 * the same rules and needs no exception to it.
 */
export function adoptEditorStyles(): void {
  if (sheet) return;
  document.adoptedStyleSheets.push((sheet = new CSSStyleSheet()));
  StyleModule.mount = (_root, modules) => {
    const known = mounted.size;
    for (const module of [modules].flat()) mounted.add(module);
    // In a layer, so that the app's own rules win.
    if (mounted.size > known)
      sheet!.replaceSync(`@layer editor {${[...mounted].map((module) => module.getRules()).join('\n')}}`);
  };
}
