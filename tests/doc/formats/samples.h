/* Slices and documents to export. */

#pragma once

#include "doc/export/export.h"
#include "doc/formats/interface/format.h"
#include "support/support.h"

/* The keys of a slice with no two numbers alike, in an image of 64 by 48. */
#define SAMPLE_PANEL                               \
  "'rect': { 'x': 8, 'y': 4, 'w': 26, 'h': 28 }, " \
  "'border': { 'left': 7, 'top': 5, 'right': 6, 'bottom': 4 }"
#define SAMPLE_PADDING "'padding': { 'left': 9, 'top': 8, 'right': 10, 'bottom': 7 }"

/* Names that must stay text in every target, then NULL. */
extern const char *const sample_odd_names[];

/* Writes `ui.nine.json` around `slices`, which is JSON with single quotes, and `sheet.png`. */
void sample_write_document (const char *slices);

/* A valid slice that uses any option, and art that holds any such slice. */
NfSlice sample_slice (guint32 seed);
NfImage *sample_art (void);

/* Random slices on two images. The first ones have the odd names. */
NfProject *sample_project (const char *stem, guint count);

/* Exports into `folder`, below the test's own, which must succeed. */
NfExport *sample_export (const NfProject *project, const char *target, const char *folder);

const NfOutputFile *sample_file (const NfExport *export, guint index);

/* Adds `path`/TARGET for every target. The test gets its NfFormat. */
void sample_add_for_targets (const char *path, GTestDataFunc test);

/* Gives the project `count` widgets of every kind, from slices that it has, the first with its odd
 * names. Slices get outsets, and some optional parts are left out. */
void sample_add_widgets (NfProject *project, guint count);

/* The state whose flags are the low five bits of `bits`, with a value and a page that vary too. */
NfWidgetState sample_state (guint bits);
