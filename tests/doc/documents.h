/* Documents to open and save. What is returned lives until the test ends. */

#pragma once

#include "doc/formats/opening.h"

/* Writes `ui.nine.json` with one slice, “panel”, of `sheet.png`. `keys` is JSON in single quotes.
 */
const char *write_panel (const char *keys);

/* Saves as `name`, which must succeed, and returns the project as saved. */
const NfProject *save_as (const NfProject *project, const char *name);

/* The document's text once it has been opened and saved. */
const char *resave (const char *path);

/* Every path below `folder`, hidden ones too, sorted and with spaces between. */
const char *list_files (const char *folder);

/* Asserts that a command ended with `status`, after one line that holds `message`. */
void assert_failed (TestRun run, int status, const char *message);

void assert_same_pixels (const char *name, const NfImage *expected);
