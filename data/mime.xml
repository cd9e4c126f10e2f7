<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold+json">
    <comment>Ninefold document</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.nine.json" weight="60"/>
  </mime-type>
  <mime-type type="image/x-aseprite">
    <comment>Aseprite image</comment>
    <magic>
      <match type="little16" offset="4" value="0xa5e0"/>
    </magic>
    <glob pattern="*.aseprite"/>
    <glob pattern="*.ase"/>
  </mime-type>
</mime-info>
