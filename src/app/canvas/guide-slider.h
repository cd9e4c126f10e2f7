/* An invisible slider for one guide. It takes the keyboard focus, and lets assistive technology
 * read and set the guide's value. */

#pragma once

#include <gtk/gtk.h>

#include "doc/editing/document.h"
#include "doc/editing/guide.h"

#define NF_TYPE_GUIDE_SLIDER (nf_guide_slider_get_type ())
G_DECLARE_FINAL_TYPE (NfGuideSlider, nf_guide_slider, NF, GUIDE_SLIDER, GtkRange)

/* It edits the document of its parent, which must be an NfPanel. */
NfGuideSlider *nf_guide_slider_new (void);

/* `current` must have an image. */
void nf_guide_slider_show (NfGuideSlider *self, NfGuide guide, const NfResolved *current);

const NfGuide *nf_guide_slider_get_guide (NfGuideSlider *self);
