/* The classes that skin HTML's own controls, and the font. */

#pragma once

#include "doc/formats/interface/writer.h"

/* `classes` and `images` are those of the slices. Returns the line of HTML that turns the theme on.
 */
char *nf_css_put_theme (const NfExport *export,
                        const GPtrArray *classes,
                        const GPtrArray *images,
                        GString *out,
                        GError **error);
