/* A small game project: sheets of plain panels, documents about them, and exports. */

#pragma once

#include "doc/documents.h"

/* A row of 24-pixel panels, 26 apart: a letter each, for red, green or blue. A space is a gap. */
const NfImage *write_row (const char *name, const char *colors);

/* The JSON of a slice of one such panel. `more` is further keys, in single quotes. */
const char *cell (const char *name, int index, const char *more);

/* Writes a document of the slices that follow, which end with NULL. */
void write_document (const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Writes skin.atlas about sheet.png. Each of `regions` is a name, a panel's index and a border, as
 * in "ok:0:4 no:1:4". */
void write_atlas (const char *regions);

/* Changes a slice of ui.nine.json as a text editor would. NULL `keys` remove it. */
void edit_slice (const char *name, const char *keys);

/* Each slice of a file with the colour at its centre, sorted: "no:r ok:g". */
const char *describe_colors (const char *name);

/* Like list_files, without hidden ones. */
const char *list_visible (const char *folder);

/* Runs a line of shell, which must succeed. */
#define shell(...) test_succeeds (run_shell (format_text (__VA_ARGS__)))

#define export_to(input, target, folder) \
  test_cli ("export", input, "--to", target, "-o", folder, "--quiet")
