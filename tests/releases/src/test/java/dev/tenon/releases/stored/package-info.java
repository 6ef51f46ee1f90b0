/**
 * A user's program that stores records, and reads them back. Every release compiles it, so it may
 * use only what the first one had, and nothing from outside this package.
 */
package dev.tenon.releases.stored;
