# Builds every image as a .bin file. `make firmware`, one folder up, runs this
# and packs the results as UF2.
cmake_minimum_required(VERSION 3.20)

set(PICO_SDK_PATH ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/@xpack-3rd-party/raspberrypi-pico-sdk)
set(PICO_BOARD none)
set(PICO_PLATFORM rp2040)
set(PICO_NO_PICOTOOL 1)
# The plainest flash commands suit every board, and all code runs from RAM anyway.
set(PICO_DEFAULT_BOOT_STAGE2 boot2_generic_03h)
set(PICO_DEFAULT_BINARY_TYPE copy_to_ram)
# The SDK's own versions of these call the boot ROM, which the emulator does not have.
set(PICO_DEFAULT_FLOAT_IMPL pico_float_compiler)
set(PICO_DEFAULT_DOUBLE_IMPL pico_double_compiler)
set(PICO_DEFAULT_MEM_OPS_IMPL pico_mem_ops_compiler)
set(PICO_DEFAULT_BIT_OPS_IMPL pico_bit_ops_compiler)
set(PICO_DEFAULT_PRINTF_IMPL pico_printf_none)
set(PICO_DEFAULT_THREAD_LOCAL_IMPL pico_thread_local_none)
set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
include(${PICO_SDK_PATH}/pico_sdk_init.cmake)

project(scanline_adapter C CXX ASM)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
pico_sdk_init()

# Nothing here is C++, so its library, a 300 MB download, is left out.
set(CMAKE_CXX_IMPLICIT_LINK_LIBRARIES "")
set_source_files_properties(${PICO_SDK_PATH}/src/rp2_common/pico_cxx_options/new_delete.cpp
    PROPERTIES HEADER_FILE_ONLY ON)

add_compile_definitions(
    PICO_TIME_DEFAULT_ALARM_POOL_DISABLED=1
    PICO_PANIC_FUNCTION=                  # a panic faults, and so ends in a restart
    PICO_FLASH_SPI_CLKDIV=2
    # Half the crystal's 12 MHz, since VGA's clock is no multiple of all of it.
    PLL_SYS_REFDIV=2 PLL_SYS_VCO_FREQ_HZ=1500000000 PLL_SYS_POSTDIV1=6 PLL_SYS_POSTDIV2=2
    PICO_XOSC_STARTUP_DELAY_MULTIPLIER=64 # some boards have a slow crystal
    PICO_NO_BINARY_INFO=1)                # it would hold the date of the build
add_compile_options(-ffile-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}=.)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# The SDK is compiled once, not for each image.
set(SDK_PARTS pico_runtime hardware_adc hardware_clocks hardware_dma hardware_i2c hardware_pio
    hardware_vreg hardware_watchdog)
add_library(sdk OBJECT)
target_link_libraries(sdk PRIVATE ${SDK_PARTS})
list(TRANSFORM SDK_PARTS APPEND _headers OUTPUT_VARIABLE SDK_HEADERS)

file(GLOB SHARED_FILES RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
    adapter/*.c controls/*.c link/*.c usb/*.c display/feed.c display/gamma.c)
set(VGA_FILES boards/vga.c display/raster.c display/vga.c display/vga.pio ${SHARED_FILES})

function(add_image name)
    add_executable(${name})
    foreach(file ${ARGN})
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        if(file MATCHES "[.]pio$")
            pico_generate_pio_header(${name} ${file} OUTPUT_DIR ${CMAKE_BINARY_DIR}/pio/${name})
        else()
            target_sources(${name} PRIVATE ${file})
        endif()
    endforeach()
    # With only eight easy registers, the smallest code is also the quickest. Unless it is
    # freestanding, the compiler turns the loops in memcpy into calls of memcpy.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/adapter/memcpy.c ${PROJECT_SOURCE_DIR}/link/link_picture.c
        PROPERTIES COMPILE_OPTIONS "-Os;-ffreestanding")
    target_compile_options(${name} PRIVATE -Wall -Wextra -Werror)
    target_link_libraries(${name} PRIVATE sdk ${SDK_HEADERS} m)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
    pico_add_bin_output(${name})
endfunction()

function(add_panel_image name width height)
    add_image(${name} boards/hub75.c display/hub75.c display/hub75.pio display/panel.c ${SHARED_FILES})
    target_compile_definitions(${name} PRIVATE PANEL_WIDTH=${width} PANEL_HEIGHT=${height})
endfunction()

add_image(vga ${VGA_FILES})
add_image(ntsc boards/ntsc.c display/raster.c display/ntsc.c display/ntsc.pio display/composite.c
    ${SHARED_FILES})
add_panel_image(hub75 64 64)
add_panel_image(hub75-64x32 64 32)
add_panel_image(hub75-128x32 128 32)
add_panel_image(hub75-128x64 128 64)

add_subdirectory(harness/broken)
