@SuppressWarnings("requires-automatic")
module till {
  requires dev.tenon;
  requires dev.tenon.io;
  requires shop;
}
