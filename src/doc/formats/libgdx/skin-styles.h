/* How a libGDX skin spells each kind of widget. The reader and the writer share this. */

#pragma once

#include "doc/model/widget-entry.h"

#define NF_GDX_SKIN_SUFFIX ".skin.json"

/* A style cannot say that it is upright, so its name ends in this, or that of an alias does. */
#define NF_GDX_UPRIGHT "-vertical"

/* A bar has no text, so its text colour is in the style of this class that has its name. */
#define NF_GDX_LABEL "LabelStyle"

/* The names of the colours that Ninefold chose itself. */
#define NF_GDX_AUTO_DARK "automatic-dark"
#define NF_GDX_AUTO_LIGHT "automatic-light"

typedef struct
{
  NfWidgetPart part;
  const char *drawable, *color; /* keys; the second may be NULL */
} NfGdxField;

typedef struct
{
  NfWidgetKind kind;
  const char *type;
  const char *font;     /* the key, or NULL */
  NfGdxField fields[6]; /* up to one with no drawable; where a part has two, the first is read */
} NfGdxStyle;

const NfGdxStyle *nf_gdx_find_style (NfWidgetKind kind, gboolean vertical);

/* The style that libGDX asks for where it is given no name. */
const char *nf_gdx_default_name (NfWidgetKind kind, gboolean vertical);

/* Whether the name of a bar's or slider's style says that it is upright. */
gboolean nf_gdx_name_is_upright (const char *name);

/* Whether only its name can say so. */
static inline gboolean
nf_gdx_turns_by_name (NfWidgetKind kind)
{
  return kind == NF_WIDGET_BAR || kind == NF_WIDGET_SLIDER;
}
