export const House = () => (
  <abbr className="house" title="House ruling">
    H
  </abbr>
);
