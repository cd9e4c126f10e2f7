/* The names of levels and pages. */

#pragma once

#include "doc/model/project.h"

/* `stem` for the full size, and then `stem-mip1` and so on. */
char *nf_pack_name_level (const char *stem, guint level);

/* The name of the page at `index`, without an extension. */
char *nf_pack_name_page (const char *stem, guint index);

/* Whether the file at `path` has the name of a page, and Ninefold's mark. */
gboolean nf_pack_is_page (const char *path);

/* A stem, like the level's own, whose pages are not named as any of its inputs is. */
char *nf_pack_choose_page_stem (const NfProject *level);
