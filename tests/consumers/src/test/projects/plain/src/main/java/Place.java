record Place(String city) {}
