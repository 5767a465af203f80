libttyleap_a_SOURCES += \
	src/view/grid.c \
	src/view/grid.h \
	src/view/hud.h \
	src/view/overlay.h \
	src/view/panel.h \
	src/view/scene.h \
	src/view/text.c \
	src/view/text.h
