#include "doc/widgets/words.h"

typedef enum
{
  NORMAL = 1 << 0,
  UP = 1 << 1,
  HOVER = 1 << 2,
  OVER = 1 << 3,
  PRESSED = 1 << 4,
  DOWN = 1 << 5,
  DISABLED = 1 << 6,
  FOCUS = 1 << 7,
  SELECTED = 1 << 8,
  ACTIVE = 1 << 9,
  INACTIVE = 1 << 10,
  ON = 1 << 11,
  OFF = 1 << 12,
  CHECKED = 1 << 13,
  UNCHECKED = 1 << 14,
  BACK = 1 << 15,
  EMPTY = 1 << 16,
  FILL = 1 << 17,
  KNOB = 1 << 18,
} Role;

/* Each list has a space at either end. */
static const struct
{
  Role role;
  const char *words;
} role_words[] = {
  { NORMAL, " normal default idle regular rest enabled released unpressed unselected unfocused " },
  { UP, " up " },
  { HOVER, " hover hovered hovering mouseover rollover highlight highlighted " },
  { OVER, " over hot " },
  { PRESSED, " pressed depressed press pushed click clicked held " },
  { DOWN, " down " },
  { DISABLED, " disabled disable readonly " },
  { FOCUS, " focus focused focussed " },
  { SELECTED, " selected current " },
  { ACTIVE, " active activated " },
  { INACTIVE, " inactive " },
  { ON, " on " },
  { OFF, " off " },
  { CHECKED, " checked ticked " },
  { UNCHECKED, " unchecked unticked " },
  { BACK, " bg background track rail groove trough under " },
  { EMPTY, " empty back frame base " },
  { FILL, " fill filled full fg foreground front before " },
  { KNOB, " knob thumb handle grabber grip " },
};

/* Where a name has several, as “scroll-bar” does, the first here wins. */
static const struct
{
  NfWidgetKind kind;
  const char *words;
} kind_words[] = {
  { NF_WIDGET_SCROLLBAR, " scrollbar scroll scroller hscroll vscroll " },
  { NF_WIDGET_SLIDER, " slider seekbar hslider vslider " },
  { NF_WIDGET_CHECKBOX, " checkbox check chk tickbox checkbutton " },
  { NF_WIDGET_FIELD, " field textfield textbox input lineedit editbox edittext entry " },
  { NF_WIDGET_TAB, " tab " },
  { NF_WIDGET_BUTTON, " button btn " },
  { NF_WIDGET_BAR, " bar progress progressbar healthbar meter gauge " },
  { NF_WIDGET_PANEL, " panel window dialog popup " },
};

#define VERTICAL_WORDS " v ver vert vertical "
#define HORIZONTAL_WORDS " h hor horz horiz horizontal "
#define SUFFIX_WORDS " normal hover hovered pressed disabled focused "
#define OTHER_WORDS " icon ico arrow cursor font logo pattern radio radiobox "

#define LEAST_STEM 4 /* more than “com” in “compressed” */

#define KIND(name) (1U << NF_WIDGET_##name)
#define FACES (KIND (PANEL) | KIND (BUTTON) | KIND (FIELD) | KIND (TAB))
#define KNOBS (KIND (SLIDER) | KIND (SCROLLBAR))

/* A name has a part where it has one of `any`, all of `with`, and no other role. */
static const struct
{
  guint kinds;
  guint any, with;
  NfWidgetPart part;
} meanings[] = {
  { FACES, NORMAL | UP, 0, NF_PART_NORMAL },
  { KIND (TAB), INACTIVE | OFF, 0, NF_PART_NORMAL },
  { KIND (TAB), SELECTED | ACTIVE | ON | CHECKED, 0, NF_PART_SELECTED },
  { KIND (TAB), PRESSED | DOWN, 0, NF_PART_SELECTED },
  { KIND (FIELD), FOCUS, 0, NF_PART_FOCUS },
  { KIND (FIELD), ACTIVE | SELECTED, 0, NF_PART_FOCUS },
  { FACES, HOVER | OVER, 0, NF_PART_HOVER },
  { FACES, PRESSED | DOWN, 0, NF_PART_PRESSED },
  { FACES, DISABLED, 0, NF_PART_DISABLED },
  { FACES, FOCUS, 0, NF_PART_FOCUS },
  { FACES, ACTIVE | SELECTED, 0, NF_PART_PRESSED },
  { FACES, INACTIVE | OFF, 0, NF_PART_DISABLED },
  { KIND (CHECKBOX), ON | CHECKED, 0, NF_PART_ON },
  { KIND (CHECKBOX), SELECTED | FILL | ACTIVE, 0, NF_PART_ON },
  { KIND (CHECKBOX), OFF | UNCHECKED | EMPTY | NORMAL, 0, NF_PART_OFF },
  { KIND (BAR) | KNOBS, BACK, 0, NF_PART_TRACK },
  { KIND (BAR) | KNOBS, EMPTY, 0, NF_PART_TRACK },
  { KIND (BAR) | KNOBS, FILL, 0, NF_PART_FILL },
  { KIND (BAR) | KNOBS, FILL, KNOB, NF_PART_FILL },
  { KIND (BAR), KNOB | ON, 0, NF_PART_FILL },
  { KNOBS, KNOB, 0, NF_PART_KNOB },
  { KNOBS, NORMAL | UP, KNOB, NF_PART_KNOB },
  { KNOBS, HOVER | OVER, KNOB, NF_PART_HOVER },
  { KNOBS, PRESSED | DOWN | ACTIVE, KNOB, NF_PART_PRESSED },
};

void
nf_words_clear (NfWords *self)
{
  g_clear_pointer (&self->words, g_ptr_array_unref);
  g_clear_pointer (&self->stem, g_free);
}

static gboolean
is_letter (char c)
{
  return g_ascii_isalpha (c) || (guchar) c >= 0x80;
}

/* A word is digits, or letters up to where a capital follows a small one. */
static const char *
find_word_end (const char *start)
{
  const char *end = start + 1;

  while (g_ascii_isdigit (*start)
           ? g_ascii_isdigit (*end)
           : is_letter (*end) &&
               !(g_ascii_isupper (*end) && (g_ascii_islower (end[-1]) || g_ascii_islower (end[1]))))
    end++;
  return end;
}

typedef struct
{
  const char *gap, *start, *end; /* the gap ends where the word starts */
} Word;

static gboolean
is_listed (const char *list, const char *start, const char *end)
{
  const gsize length = end - start;

  for (const char *space = list; space[1] != '\0'; space = strchr (space + 1, ' '))
    if (g_ascii_strncasecmp (space + 1, start, length) == 0 && space[1 + length] == ' ')
      return TRUE;
  return FALSE;
}

static guint
look_up_role (const char *start, const char *end)
{
  for (gsize i = 0; i < G_N_ELEMENTS (role_words); i++)
    if (is_listed (role_words[i].words, start, end))
      return role_words[i].role;
  return 0;
}

static gboolean
is_kind (const char *start, const char *end)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kind_words); i++)
    if (is_listed (kind_words[i].words, start, end))
      return TRUE;
  return FALSE;
}

/* Where a role starts in “btnover” or “playhover”, or else `end`. Short roles end too many ordinary
 * words, so they count only after a kind. */
static const char *
find_suffix (const char *start, const char *end)
{
  if (look_up_role (start, end) != 0)
    return end;
  for (const char *cut = start + 1; cut < end; cut++)
    if ((cut - start >= LEAST_STEM && is_listed (SUFFIX_WORDS, cut, end)) ||
        (is_kind (start, cut) && look_up_role (cut, end) != 0))
      return cut;
  return end;
}

static GArray *
split_words (const char *name)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  for (const char *gap = name, *start = name; *start != '\0';)
    if (is_letter (*start) || g_ascii_isdigit (*start))
      {
        const Word word = { gap, start, find_suffix (start, find_word_end (start)) };

        g_array_append_val (words, word);
        gap = start = word.end;
      }
    else
      start++;
  return words;
}

static gboolean
is_one_of (const Word *word, const char *list)
{
  return is_listed (list, word->start, word->end);
}

/* Also gives the place of the word that names it. */
static NfWidgetKind
find_kind (const GArray *words, guint *place)
{
  for (gsize row = 0; row < G_N_ELEMENTS (kind_words); row++)
    for (*place = 0; *place < words->len; ++*place)
      if (is_one_of (&g_array_index (words, Word, *place), kind_words[row].words))
        return kind_words[row].kind;
  *place = 1;
  return NF_NO_KIND;
}

/* In “back-button” and “up-button”, the first word says what the button does. */
static guint
find_role (const Word *word, NfWidgetKind kind, gboolean is_leading)
{
  const gboolean is_face = (1U << kind & FACES) != 0;
  const guint plain =
    (is_face ? EMPTY : 0) |
    (is_leading && (is_face || kind == NF_NO_KIND) ? EMPTY | UP | DOWN | ON | OFF : 0);

  return look_up_role (word->start, word->end) & ~plain;
}

static void
add_word (NfWords *self, const Word *word)
{
  self->is_other |= is_one_of (word, OTHER_WORDS);
  /* “scroll-bar” goes with “scroll-knob”. */
  if (is_one_of (word, " bar ") && (1U << self->kind & KNOBS))
    return;
  if (is_one_of (word, VERTICAL_WORDS))
    self->is_vertical = TRUE;
  else if (is_one_of (word, HORIZONTAL_WORDS))
    self->is_horizontal = TRUE;
  else
    g_ptr_array_add (self->words, g_ascii_strdown (word->start, word->end - word->start));
}

NfWords
nf_words_parse (const char *name)
{
  g_autoptr (GArray) words = split_words (name);
  GString *stem = g_string_new (NULL);
  guint place;
  NfWords self = { g_ptr_array_new_with_free_func (g_free), .kind = find_kind (words, &place) };

  for (guint i = 0; i < words->len; i++)
    {
      const Word *word = &g_array_index (words, Word, i);
      const char *start = stem->len > 0 ? word->gap : word->start;
      const guint role =
        find_role (word, self.kind, i < place && (words->len > 1 || is_one_of (word, " back ")));

      self.roles |= role;
      if (role != 0)
        continue;
      add_word (&self, word);
      g_string_append_len (stem, start, word->end - start);
    }
  self.stem = g_string_free (stem, FALSE);
  return self;
}

/* A button's “bg” is the button. */
static guint
get_roles (const NfWords *self, NfWidgetKind kind)
{
  return 1U << kind & FACES ? self->roles & ~BACK : self->roles;
}

gboolean
nf_words_are_bare (const NfWords *self, NfWidgetKind kind)
{
  return get_roles (self, kind) == 0;
}

NfWidgetPart
nf_words_find_part (const NfWords *self, NfWidgetKind kind, int *rank)
{
  const guint roles = get_roles (self, kind);

  for (*rank = 0; *rank < (int) G_N_ELEMENTS (meanings); ++*rank)
    {
      const guint with = meanings[*rank].with, rest = roles & ~with;

      if ((meanings[*rank].kinds & 1U << kind) && (roles & with) == with && rest != 0 &&
          (rest & ~meanings[*rank].any) == 0 &&
          (nf_widget_parts (kind) & 1U << meanings[*rank].part))
        return meanings[*rank].part;
    }
  return NF_PART_COUNT;
}

NfWidgetKind
nf_roles_find_kind (guint roles, gboolean is_alike, gboolean is_long)
{
  if ((roles & KNOB) && (roles & BACK))
    return NF_WIDGET_SLIDER;
  if ((roles & FILL) && ((roles & BACK) || is_long))
    return NF_WIDGET_BAR;
  if (roles & (CHECKED | UNCHECKED))
    return NF_WIDGET_CHECKBOX;
  if ((roles & (HOVER | PRESSED | DISABLED)) ||
      (is_alike && ((roles & OVER) || (roles & (DOWN | UP)) == DOWN)))
    return NF_WIDGET_BUTTON;
  return NF_NO_KIND;
}

gboolean
nf_roles_have_up (guint roles)
{
  return (roles & UP) != 0;
}

gboolean
nf_words_name_direction (const NfWords *self)
{
  return (self->roles & (UP | DOWN)) && (self->roles & (HOVER | OVER | PRESSED | DISABLED));
}
