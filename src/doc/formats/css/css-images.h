/* How a style sheet refers to the export's slices. */

#pragma once

#include "doc/formats/interface/writer.h"

/* A URL that holds `bytes`. */
char *nf_css_data_url (const char *type, GBytes *bytes);

/* A CSS value for the image of each slice. An embedded one that a widget uses is written to `out`
 * as a variable, so that its bytes are there only once. */
GPtrArray *nf_css_define_images (const NfExport *export, GString *out);

/* Declares the slice's border image, whose source is `image`. */
void nf_css_put_border_image (GString *out,
                              const char *image,
                              const NfSlice *slice,
                              gboolean resets_outset);

/* Declares its filter. */
void nf_css_put_rendering (GString *out, const NfSlice *slice);
