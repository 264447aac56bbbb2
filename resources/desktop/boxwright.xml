<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boxwright-project">
    <comment>Boxwright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="boxwright"/>
    <glob pattern="*.boxwright"/>
  </mime-type>
</mime-info>
