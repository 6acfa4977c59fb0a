<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vector-floor">
    <comment>Vector Floor exercise or session</comment>
    <sub-class-of type="application/json"/>
    <icon name="vector-floor"/>
    <glob pattern="*.vectorfloor"/>
  </mime-type>
</mime-info>
