#include "controls/tilt.h"

#include "hardware/gpio.h"
#include "hardware/i2c.h"

enum { BUS_HZ = 100000 };
enum { FIRST_ADDRESS = 0x1c }; // or 0x1d, by the sensor's SA0 pin
enum { OUT_X_MSB = 0x01, WHO_AM_I = 0x0d, CTRL_REG1 = 0x2a };
enum { MMA8452Q = 0x2a, ACTIVE_AT_100_HZ = 0x19 };
enum { READING_BYTES = 4 };

// Half a g, or 30 degrees, is the end of the stick's travel.
enum { FULL_READING = 512, STICK_MAX = 127 };

// The transfer that is under way.
static enum { IDENTIFYING, WAKING, READING } stage;
static i2c_hw_t *bus;
static uint32_t address = FIRST_ADDRESS;
static bool answering;
static int16_t x, y;

void tilt_start(unsigned sda_pin) {
    i2c_inst_t *instance = i2c_get_instance(sda_pin / 2 % 2); // pin pairs alternate
    i2c_init(instance, BUS_HZ);
    bus = i2c_get_hw(instance);
    for (uint pin = sda_pin; pin <= sda_pin + 1; pin++) {
        gpio_pull_up(pin);
        gpio_set_function(pin, GPIO_FUNC_I2C);
    }
}

// Turning the controller off empties its queues, and lets the address change.
static void begin_transfer(uint8_t sensor_register) {
    bus->enable = 0;
    bus->tar = address;
    (void)bus->clr_tx_abrt;
    bus->enable = 1;
    bus->data_cmd = sensor_register;
}

static void begin_write(uint8_t sensor_register, uint8_t value) {
    begin_transfer(sensor_register);
    bus->data_cmd = value | I2C_IC_DATA_CMD_STOP_BITS;
}

static void begin_read(uint8_t sensor_register, uint count) {
    begin_transfer(sensor_register);
    for (uint i = 0; i < count; i++) {
        bus->data_cmd = I2C_IC_DATA_CMD_CMD_BITS | (i == 0 ? I2C_IC_DATA_CMD_RESTART_BITS : 0) |
                        (i == count - 1 ? I2C_IC_DATA_CMD_STOP_BITS : 0);
    }
}

// Twelve bits at the top of two bytes; 1024 is one g.
static int16_t take_axis(void) {
    int8_t high = (int8_t)bus->data_cmd;
    uint8_t low = (uint8_t)bus->data_cmd;
    return (int16_t)(high * 16 + low / 16);
}

static bool collect(void) {
    switch (stage) {
    case IDENTIFYING:
        return bus->rxflr == 1 && (uint8_t)bus->data_cmd == MMA8452Q;
    case WAKING:
        return !(bus->raw_intr_stat & I2C_IC_RAW_INTR_STAT_TX_ABRT_BITS);
    case READING:
        if (bus->rxflr != READING_BYTES) {
            return false;
        }
        x = take_axis();
        y = take_axis();
        return true;
    }
    return false;
}

void tilt_step(void) {
    bool succeeded = collect();
    answering = succeeded && stage == READING;
    if (!succeeded) {
        stage = IDENTIFYING;
        address ^= 1;
        begin_read(WHO_AM_I, 1);
    } else if (stage == IDENTIFYING) {
        stage = WAKING;
        begin_write(CTRL_REG1, ACTIVE_AT_100_HZ);
    } else {
        stage = READING;
        begin_read(OUT_X_MSB, READING_BYTES);
    }
}

static int8_t as_stick(int reading) {
    int lean = answering ? reading * STICK_MAX / FULL_READING : 0;
    return (int8_t)MIN(MAX(lean, -STICK_MAX), STICK_MAX);
}

// The sensor lies face up with its X arrow pointing away from the player, so its
// Y arrow points left. An axis reads positive when its arrow is raised.
int8_t tilt_x(void) { return as_stick(y); }
int8_t tilt_y(void) { return as_stick(x); }
