package dev.tenon.samples.staff;

import dev.tenon.annotations.Schema;

/** A row of projects.csv. */
@Schema
record Project(String id, String name, boolean active) {}
