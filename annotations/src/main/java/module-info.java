/** The annotations that describe records and transformations. */
module dev.tenon.annotations {
  requires static org.jetbrains.annotations;
  requires static org.jspecify;

  exports dev.tenon.annotations;
}
