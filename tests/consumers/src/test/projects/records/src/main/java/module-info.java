module shop {
  requires transitive dev.tenon;

  exports shop;
}
