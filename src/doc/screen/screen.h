/* A document's widgets as a game's screen, laid out by itself. Nothing here is saved. */

#pragma once

#include "doc/screen/interaction.h"
#include "doc/screen/picture.h"

#define NF_COMPARED_SCALES 4

typedef struct
{
  guint selected;    /* a slice that must be on show */
  NfSize resolution; /* or zero for `room`, and more where the dialog needs it */
  NfSize room;
  float scale;            /* or 0 for the largest that suits the art and fits */
  gboolean compares;      /* four screens, at 1× to 4× */
  gboolean widgets_only;  /* leaves out the slices that are in no widget */
  const NfFormat *engine; /* to draw as, or NULL */
  NfLettering lettering;
} NfScreenSetup;

/* The screen at one scale. */
typedef struct
{
  NfItems layout;
  NfRect cell; /* its part of the picture */
  float scale;
} NfScreenCopy;

typedef struct
{
  NfRoles roles;
  NfInteraction input; /* shared by the copies */
  const NfFormat *engine;
  NfSize size;
  NfScreenCopy copies[NF_COMPARED_SCALES];
  int n_copies;
  const NfScreenCopy *active; /* the one that the input goes to */
} NfScreen;

/* It is of no use until it has been updated. */
NfScreen *nf_screen_new (void);
void nf_screen_free (NfScreen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfScreen, nf_screen_free)

/* Lays it out again. What the input has done stays. It reads no file. */
void nf_screen_update (NfScreen *self, const NfProject *project, const NfScreenSetup *setup);

/* Sends the input to the copy at a point of the picture, if there is one. */
void nf_screen_activate_copy (NfScreen *self, double x, double y);

/* How it looks now. `backdrop` may be NULL, and `options` gives the art's tint. */
NfPicture *nf_screen_paint (const NfScreen *self, const NfImage *backdrop, NfDrawOptions options);
