<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-blocksnake-maze">
    <comment>Blocksnake maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="blocksnake"/>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
