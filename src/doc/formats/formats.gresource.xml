<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ninefold/formats">
    <file>c-widgets.h.in</file>
    <file>love-runtime.lua</file>
    <file>love-widgets.lua</file>
    <file>ninefold.h</file>
  </gresource>
</gresources>
