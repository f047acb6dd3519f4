#include "lib/math/vec3.h"
#include "tests/unit/math/samples.h"

static void assert_vec3(struct vec3 v, double x, double y, double z, double slack)
{
    ASSERT_NEAR(real(v.x), x, slack);
    ASSERT_NEAR(real(v.y), y, slack);
    ASSERT_NEAR(real(v.z), z, slack);
}

static void turn(double *from, double *to, fixed angle)
{
    double length = hypot(*from, *to), direction = atan2(*to, *from) + radians(angle);

    *from = length * cos(direction);
    *to = length * sin(direction);
}

TEST(products_match_worked_examples)
{
    struct vec3 a = {FIX(2), FIX(-3), FIX(6)}, b = {FIX(0.5), FIX(4), FIX(-1)};

    assert_vec3(vec3_add(a, b), 2.5, 1, 5, 0);
    assert_vec3(vec3_sub(a, b), 1.5, -7, 7, 0);
    assert_vec3(vec3_scale(a, FIX(-0.5)), -1, 1.5, -3, 0);
    assert_int_equal(vec3_dot(a, b), FIX(-17));
    assert_vec3(vec3_cross(a, b), -21, 5, 9.5, 0);
    assert_int_equal(vec3_length(a), FIX(7));
    assert_vec3(vec3_normalize(a), 2 / 7.0, -3 / 7.0, 6 / 7.0, real(1));
    assert_vec3(vec3_normalize((struct vec3){0}), 0, 0, 0, 0);
}

TEST(rotation_turns_about_x_then_y_then_z)
{
    struct random random = random_seeded(1);

    for (int i = 0; i < 10000; i++) {
        fixed angles[3];
        double x = random_between(&random, -100, 100), y = random_between(&random, -100, 100);
        double z = random_between(&random, -100, 100);
        struct vec3 v = {FIX(x), FIX(y), FIX(z)};

        for (int axis = 0; axis < 3; axis++)
            angles[axis] = any_fixed(&random);
        struct rotation rotation = rotation_from_angles(angles[0], angles[1], angles[2]);
        turn(&y, &z, angles[0]);
        turn(&z, &x, angles[1]);
        turn(&x, &y, angles[2]);
        assert_vec3(vec3_rotate(v, &rotation), x, y, z, 0.01);
    }
}

TEST(projection_divides_by_depth)
{
    assert_vec3(vec3_project((struct vec3){FIX(30), FIX(-12), FIX(96)}, FIX(256)), 80, -32, 96,
                0.001);
}

TEST(extremes_saturate)
{
    struct vec3 least = {FIX_MIN, FIX_MIN, FIX_MIN}, most = {FIX_MAX, FIX_MAX, FIX_MAX};

    assert_int_equal(vec3_dot(least, least), FIX_MAX);
    assert_int_equal(vec3_dot(least, most), FIX_MIN);
    assert_int_equal(vec3_length(least), FIX_MAX);
    assert_vec3(vec3_cross(least, most), 0, 0, 0, 0);
    assert_int_equal(vec3_project((struct vec3){FIX(-2), 0, 0}, FIX(256)).x, FIX_MIN);
}
