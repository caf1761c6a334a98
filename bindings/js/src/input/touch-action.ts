// Stops a touch on an element from scrolling the page, for as long as any input wants it.
const claims = new WeakMap<HTMLElement, { owners: Set<object>; original: string }>();

export function claimTouches(element: HTMLElement, owner: object): void {
  const claim = claims.get(element) ?? { owners: new Set(), original: element.style.touchAction };
  claims.set(element, claim);
  claim.owners.add(owner);
  element.style.touchAction = "none";
}

export function releaseTouches(element: HTMLElement, owner: object): void {
  const claim = claims.get(element);
  if (!claim?.owners.delete(owner) || claim.owners.size > 0) return;
  element.style.touchAction = claim.original;
  claims.delete(element);
}
