<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ninefold/formats">
    <file>love-runtime.lua</file>
    <file>ninefold.h</file>
  </gresource>
</gresources>
