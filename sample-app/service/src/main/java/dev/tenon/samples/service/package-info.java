/** A service that keeps JPA entities and answers with records. */
@NullMarked
package dev.tenon.samples.service;

import org.jspecify.annotations.NullMarked;
