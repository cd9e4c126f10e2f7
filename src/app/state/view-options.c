#include "app/state/view-options.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/registry.h"

#define BAR_LEVEL 70
#define FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

G_DEFINE_FINAL_TYPE (NfViewOptions, nf_view_options, G_TYPE_OBJECT)

/* The nicks are the targets of actions, and the values in GSettings. */
static const GEnumValue modes[] = {
  { NF_MODE_BORDERS, "NF_MODE_BORDERS", "borders" },
  { NF_MODE_PADDING, "NF_MODE_PADDING", "padding" },
  { NF_MODE_OUTSET, "NF_MODE_OUTSET", "overhang" },
  { NF_MODE_PINS, "NF_MODE_PINS", "pins" },
  { NF_MODE_RECT, "NF_MODE_RECT", "slices" },
  { 0 },
};

static const GEnumValue views[] = {
  { NF_VIEW_SINGLE, "NF_VIEW_SINGLE", "single" },
  { NF_VIEW_SIZES, "NF_VIEW_SIZES", "sizes" },
  { NF_VIEW_SCREEN, "NF_VIEW_SCREEN", "screen" },
  { 0 },
};

static const GEnumValue backgrounds[] = {
  { NF_BACKGROUND_CHECKS, "NF_BACKGROUND_CHECKS", "checks" },
  { NF_BACKGROUND_DARK, "NF_BACKGROUND_DARK", "dark" },
  { NF_BACKGROUND_LIGHT, "NF_BACKGROUND_LIGHT", "light" },
  { NF_BACKGROUND_COLOR, "NF_BACKGROUND_COLOR", "color" },
  { 0 },
};

const NfFormat *
nf_view_options_get_target (const NfViewOptions *self)
{
  return *self->engine != '\0' ? nf_format_find_target (self->engine, NULL) : NULL;
}

void
nf_view_options_set_framing (NfViewOptions *self, NfView view, NfFraming framing)
{
  static const char *const names[][3] = { { "zoom", "pan-x", "pan-y" },
                                          { "screen-zoom", "screen-pan-x", "screen-pan-y" } };
  const char *const *name = names[view == NF_VIEW_SCREEN];

  g_object_set (self, name[0], framing.zoom, name[1], framing.x, name[2], framing.y, NULL);
}

const NfFormat *
nf_view_options_get_engine (const NfViewOptions *self)
{
  const NfFormat *target = nf_view_options_get_target (self);

  return target != NULL && target->is_engine ? target : NULL;
}

static void
nf_view_options_get_property (GObject *object, guint offset, GValue *value, GParamSpec *pspec)
{
  gconstpointer field = G_STRUCT_MEMBER_P (object, offset);

  if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, *(char *const *) field);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    g_value_set_boxed (value, field);
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, *(const int *) field);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, *(const gboolean *) field);
  else if (G_VALUE_HOLDS_DOUBLE (value))
    g_value_set_double (value, *(const double *) field);
  else
    g_value_set_int (value, *(const int *) field);
}

static void
nf_view_options_set_property (GObject *object, guint offset, const GValue *value, GParamSpec *pspec)
{
  gpointer field = G_STRUCT_MEMBER_P (object, offset);
  g_auto (GValue) old = G_VALUE_INIT;

  nf_view_options_get_property (object, offset, g_value_init (&old, pspec->value_type), pspec);
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA) ? gdk_rgba_equal (field, g_value_get_boxed (value))
                                           : g_param_values_cmp (pspec, &old, value) == 0)
    return;

  if (G_VALUE_HOLDS_STRING (value))
    {
      g_free (*(char **) field);
      *(char **) field = g_value_dup_string (value);
    }
  else if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    *(GdkRGBA *) field = *(const GdkRGBA *) g_value_get_boxed (value);
  else if (G_VALUE_HOLDS_ENUM (value))
    *(int *) field = g_value_get_enum (value);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    *(gboolean *) field = g_value_get_boolean (value);
  else if (G_VALUE_HOLDS_DOUBLE (value))
    *(double *) field = g_value_get_double (value);
  else
    *(int *) field = g_value_get_int (value);
  g_object_notify_by_pspec (object, pspec);
}

static void
nf_view_options_finalize (GObject *object)
{
  g_free (NF_VIEW_OPTIONS (object)->engine);
  g_free (NF_VIEW_OPTIONS (object)->guessed_engine);
  g_free (NF_VIEW_OPTIONS (object)->text);
  g_free (NF_VIEW_OPTIONS (object)->screenshot);
  G_OBJECT_CLASS (nf_view_options_parent_class)->finalize (object);
}

static void
nf_view_options_class_init (NfViewOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType mode = g_enum_register_static ("NfMode", modes);
  const GType view = g_enum_register_static ("NfView", views);
  const GType background = g_enum_register_static ("NfBackground", backgrounds);
  const struct
  {
    guint offset; /* of its field, which also serves as the property's id */
    GParamSpec *pspec;
  } properties[] = {
    { offsetof (NfViewOptions, mode), g_param_spec_enum ("mode", NULL, NULL, mode, 0, FLAGS) },
    { offsetof (NfViewOptions, view), g_param_spec_enum ("view", NULL, NULL, view, 0, FLAGS) },
    { offsetof (NfViewOptions, linked), g_param_spec_boolean ("linked", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, is_splitting),
      g_param_spec_boolean ("is-splitting", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, looks_like_sheet),
      g_param_spec_boolean ("looks-like-sheet", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, shows_names),
      g_param_spec_boolean ("shows-names", NULL, NULL, TRUE, FLAGS) },
    { offsetof (NfViewOptions, shows_grid),
      g_param_spec_boolean ("shows-grid", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, shows_slice_grid),
      g_param_spec_boolean ("shows-slice-grid", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, is_dark),
      g_param_spec_boolean ("is-dark", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, scale),
      g_param_spec_int ("scale", NULL, NULL, 0, NF_MAX_SCALE, 0, FLAGS) },
    { offsetof (NfViewOptions, size.w),
      g_param_spec_int ("width", NULL, NULL, 0, NF_MAX_SIDE, 0, FLAGS) },
    { offsetof (NfViewOptions, size.h),
      g_param_spec_int ("height", NULL, NULL, 0, NF_MAX_SIDE, 0, FLAGS) },
    { offsetof (NfViewOptions, sized_shape),
      g_param_spec_int ("sized-shape", NULL, NULL, 0, NF_SHAPE_COUNT - 1, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SINGLE].zoom),
      g_param_spec_double ("zoom", NULL, NULL, 0, 128, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SINGLE].x),
      g_param_spec_int ("pan-x", NULL, NULL, -NF_MAX_PAN, NF_MAX_PAN, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SINGLE].y),
      g_param_spec_int ("pan-y", NULL, NULL, -NF_MAX_PAN, NF_MAX_PAN, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SCREEN].zoom),
      g_param_spec_double ("screen-zoom", NULL, NULL, 0, 128, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SCREEN].x),
      g_param_spec_int ("screen-pan-x", NULL, NULL, -NF_MAX_PAN, NF_MAX_PAN, 0, FLAGS) },
    { offsetof (NfViewOptions, framings[NF_VIEW_SCREEN].y),
      g_param_spec_int ("screen-pan-y", NULL, NULL, -NF_MAX_PAN, NF_MAX_PAN, 0, FLAGS) },
    { offsetof (NfViewOptions, resolution.w),
      g_param_spec_int ("screen-width", NULL, NULL, 0, NF_MAX_SIDE, 0, FLAGS) },
    { offsetof (NfViewOptions, resolution.h),
      g_param_spec_int ("screen-height", NULL, NULL, 0, NF_MAX_SIDE, 0, FLAGS) },
    { offsetof (NfViewOptions, compares_scales),
      g_param_spec_boolean ("compares-scales", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, bar_level),
      g_param_spec_int ("bar-level", NULL, NULL, 0, 100, BAR_LEVEL, FLAGS) },
    { offsetof (NfViewOptions, is_disabled),
      g_param_spec_boolean ("is-disabled", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, screenshot),
      g_param_spec_string ("screenshot", NULL, NULL, "", FLAGS) },
    { offsetof (NfViewOptions, fits_text),
      g_param_spec_boolean ("fits-text", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, engine), g_param_spec_string ("engine", NULL, NULL, "", FLAGS) },
    { offsetof (NfViewOptions, guessed_engine),
      g_param_spec_string ("guessed-engine", NULL, NULL, "", FLAGS) },
    { offsetof (NfViewOptions, background),
      g_param_spec_enum ("background", NULL, NULL, background, 0, FLAGS) },
    { offsetof (NfViewOptions, background_color),
      g_param_spec_boxed ("background-color", NULL, NULL, GDK_TYPE_RGBA, FLAGS) },
    { offsetof (NfViewOptions, tint),
      g_param_spec_boxed ("tint", NULL, NULL, GDK_TYPE_RGBA, FLAGS) },
    { offsetof (NfViewOptions, has_tint),
      g_param_spec_boolean ("has-tint", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, shows_text),
      g_param_spec_boolean ("shows-text", NULL, NULL, FALSE, FLAGS) },
    { offsetof (NfViewOptions, text), g_param_spec_string ("text", NULL, NULL, "", FLAGS) },
  };

  object_class->get_property = nf_view_options_get_property;
  object_class->set_property = nf_view_options_set_property;
  object_class->finalize = nf_view_options_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_object_class_install_property (object_class, properties[i].offset, properties[i].pspec);
}

static void
nf_view_options_init (NfViewOptions *self)
{
  self->shows_names = TRUE;
  self->bar_level = BAR_LEVEL;
  self->screenshot = g_strdup ("");
  self->engine = g_strdup ("");
  self->guessed_engine = g_strdup ("");
  gdk_rgba_parse (&self->background_color, "rgb(72,110,84)");
  gdk_rgba_parse (&self->tint, "rgb(255,170,120)");
  /* Translators: sample text for a button or a dialogue box in a game. */
  self->text = g_strdup (_ ("Press start to begin your quest"));
}
