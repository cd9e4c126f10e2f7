/* The table of formats. To add one, write its file and list it in registry.c. */

#pragma once

#include "doc/formats/interface/format.h"

/* Every format, then NULL. */
extern const NfFormat *const nf_formats[];

/* The format that writes `target`. The error lists the targets. */
const NfFormat *nf_format_find_target (const char *target, GError **error);

/* The targets, as a list for a message. */
char *nf_format_list_targets (void);

/* The first format that files with such a name may have, or NULL. */
const NfFormat *nf_format_for_name (const char *path);

/* Reads a file and works out its format. Errors name the file. */
NfInput *nf_format_open (const char *path, GError **error);
