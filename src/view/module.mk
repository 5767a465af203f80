libttyleap_a_SOURCES += \
	src/view/art.c src/view/art.h \
	src/view/backdrop.c \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.h \
	src/view/effects.c \
	src/view/entities.c \
	src/view/figure.c \
	src/view/grid.c src/view/grid.h \
	src/view/ground.c \
	src/view/hints.c \
	src/view/hud.c src/view/hud.h \
	src/view/lettering.c src/view/lettering.h \
	src/view/overlay.c src/view/overlay.h \
	src/view/panel.c src/view/panel.h \
	src/view/particles.c src/view/particles.h \
	src/view/props.c \
	src/view/scene.c src/view/scene.h \
	src/view/signs.c \
	src/view/text.c src/view/text.h \
	src/view/theme.c src/view/theme.h \
	src/view/tiles.c
