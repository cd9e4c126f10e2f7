/* How one window shows its document. None of this is saved with the document, undone or exported.
 *
 * Read the fields directly. Write them only as properties, which notify when the value changes. */

#pragma once

#include <gtk/gtk.h>

#include "doc/editing/guide.h"
#include "doc/formats/interface/format.h"
#include "doc/screen/proportions.h"

typedef enum
{
  NF_VIEW_SINGLE,
  NF_VIEW_SIZES,
  NF_VIEW_SCREEN,
  NF_VIEW_COUNT,
} NfView;

/* How the user has zoomed and panned a view. */
typedef struct
{
  double zoom; /* 0 fits the pane */
  int x, y;    /* from the middle */
} NfFraming;

#define NF_MAX_PAN (1 << 21)

typedef enum
{
  NF_BACKGROUND_CHECKS,
  NF_BACKGROUND_DARK,
  NF_BACKGROUND_LIGHT,
  NF_BACKGROUND_COLOR,
} NfBackground;

#define NF_TYPE_VIEW_OPTIONS (nf_view_options_get_type ())
G_DECLARE_FINAL_TYPE (NfViewOptions, nf_view_options, NF, VIEW_OPTIONS, GObject)

struct _NfViewOptions
{
  GObject parent_instance;

  NfMode mode;
  NfView view;
  gboolean linked;           /* opposite guides move together */
  gboolean is_splitting;     /* the next stroke on the canvas splits slices */
  gboolean looks_like_sheet; /* the current slice is a whole image, with an offer to split it */
  gboolean shows_names;
  gboolean shows_grid;
  gboolean shows_slice_grid; /* in place of the list */
  gboolean is_dark;          /* the desktop's style */
  int scale;                 /* 0 suits the art */
  NfSize size;               /* "width" and "height" of the single view; 0 suits the art */
  int sized_shape;           /* the NfShape of the slices that `size` is for */
  NfFraming framings[NF_VIEW_COUNT];
  char *engine;         /* the id of the target to preview as and export to, or "" */
  char *guessed_engine; /* the one that the files suggested on opening, or "" */
  NfBackground background;
  GdkRGBA background_color;
  GdkRGBA tint;
  gboolean has_tint;
  gboolean shows_text;
  gboolean fits_text;
  char *text;

  /* The screen view's. */
  NfSize resolution; /* "screen-width" and "screen-height"; 0 follows the pane */
  gboolean compares_scales;
  int bar_level; /* in percent */
  gboolean is_disabled;
  char *screenshot; /* a path, or "" */
};

/* The target that has been chosen, or NULL. The second gives only one that draws in its own way. */
const NfFormat *nf_view_options_get_target (const NfViewOptions *self);
const NfFormat *nf_view_options_get_engine (const NfViewOptions *self);

/* For the single view or the screen. */
void nf_view_options_set_framing (NfViewOptions *self, NfView view, NfFraming framing);
