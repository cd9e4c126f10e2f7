/* Opens files as the editor does, and looks at what came in. All of it lives until the test ends.
 */

#pragma once

#include "doc/project-io/open.h"
#include "support/support.h"

/* Fails the test unless the file opens. */
const NfProject *open_file (const char *path);

/* Fails the test if the file opens. Returns the message, which must name the file. */
const char *open_fails (const char *path);

/* Writes `text` to `name`, which must be refused with `message`. */
#define assert_refused(name, text, message)                         \
  G_STMT_START                                                      \
  {                                                                 \
    const char *refusal = open_fails (test_write ((name), (text))); \
    assert_contains (refusal, (message));                           \
  }                                                                 \
  G_STMT_END

const NfSliceEntry *get_slice (const NfProject *project, const char *name);

/* The settings with the rectangle filled in, and the pixels in that rectangle. */
const NfSlice *get_settings (const NfProject *project, const char *name);
const NfImage *get_pixels (const NfProject *project, const char *name);

/* The notes, one to a line. */
const char *get_notes (const NfProject *project);

/* Writes 64×48 pixels of noise as `name`, and returns them. */
const NfImage *write_sheet (const char *name);

/* Writes `text` with each single quote made a double one. */
const char *write_quoted (const char *name, const char *text);

/* A transparent image. */
NfImage *new_image (int width, int height);

const char *format_text (const char *format, ...) G_GNUC_PRINTF (1, 2);

void assert_pixel (const NfImage *image, int x, int y, NfColor expected);

/* Asserts that the slice is `rect` of `sheet`, with the borders that detection gives it. */
void
assert_detected (const NfProject *project, const char *name, const NfImage *sheet, NfRect rect);

/* Opens every proper prefix of the file at `path`. Each must open or be refused by name. */
void open_every_prefix (const char *path);

/* Runs a line of shell in the test's folder, with ninefold-cli on the PATH. */
TestRun run_shell (const char *script);

/* Runs ninefold-cli with 1 GiB of memory. */
TestRun run_capped (const char *arguments);
