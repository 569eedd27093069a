// input cotangent: normal 0 1
// input x: normal 0 1
// input up: normal 0 0.316
// input up_bias: normal 0 0.2
// input down: normal 0 0.158
// input down_bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7x10xbf16>, %arg1: tensor<3x7x10xbf16>, %arg2: tensor<10x40xbf16>, %arg3: tensor<40xbf16>, %arg4: tensor<40x10xbf16>, %arg5: tensor<10xbf16>) -> (tensor<3x7x10xbf16> {jax.result_info = "result[0]"}, tensor<10x40xbf16> {jax.result_info = "result[1]"}, tensor<40xbf16> {jax.result_info = "result[2]"}, tensor<40x10xbf16> {jax.result_info = "result[3]"}, tensor<10xbf16> {jax.result_info = "result[4]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xbf16>, tensor<10x40xbf16>) -> tensor<3x7x40xbf16>
    %1 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<40xbf16>) -> tensor<1x1x40xbf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x40xbf16>) -> tensor<3x7x40xbf16>
    %3 = stablehlo.add %0, %2 : tensor<3x7x40xbf16>
    %4 = stablehlo.multiply %3, %3 : tensor<3x7x40xbf16>
    %5 = stablehlo.multiply %4, %3 : tensor<3x7x40xbf16>
    %6 = stablehlo.multiply %3, %3 : tensor<3x7x40xbf16>
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %8 = stablehlo.multiply %7, %6 : tensor<3x7x40xbf16>
    %cst_0 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %10 = stablehlo.multiply %9, %5 : tensor<3x7x40xbf16>
    %11 = stablehlo.add %3, %10 : tensor<3x7x40xbf16>
    %cst_1 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %13 = stablehlo.multiply %12, %11 : tensor<3x7x40xbf16>
    %14 = stablehlo.tanh %13 : tensor<3x7x40xbf16>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %15 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %16 = stablehlo.subtract %15, %14 : tensor<3x7x40xbf16>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %18 = stablehlo.add %17, %14 : tensor<3x7x40xbf16>
    %cst_4 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %19 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %20 = stablehlo.multiply %19, %18 : tensor<3x7x40xbf16>
    %21 = stablehlo.multiply %3, %20 : tensor<3x7x40xbf16>
    %22 = stablehlo.dot_general %21, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xbf16>, tensor<40x10xbf16>) -> tensor<3x7x10xbf16>
    %23 = stablehlo.add %arg1, %22 : tensor<3x7x10xbf16>
    %24 = stablehlo.broadcast_in_dim %arg5, dims = [2] : (tensor<10xbf16>) -> tensor<1x1x10xbf16>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x10xbf16>) -> tensor<3x7x10xbf16>
    %26 = stablehlo.add %23, %25 : tensor<3x7x10xbf16>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %27 = stablehlo.reduce(%arg0 init: %cst_5) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x7x10xbf16>, tensor<bf16>) -> tensor<10xbf16>
    %28 = stablehlo.reshape %27 : (tensor<10xbf16>) -> tensor<1x1x10xbf16>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %29 = stablehlo.reduce(%28 init: %cst_6) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x10xbf16>, tensor<bf16>) -> tensor<10xbf16>
    %30 = stablehlo.dot_general %arg0, %21, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xbf16>, tensor<3x7x40xbf16>) -> tensor<10x40xbf16>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<10x40xbf16>) -> tensor<40x10xbf16>
    %32 = stablehlo.dot_general %arg0, %arg4, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xbf16>, tensor<40x10xbf16>) -> tensor<3x7x40xbf16>
    %33 = stablehlo.multiply %3, %32 : tensor<3x7x40xbf16>
    %34 = stablehlo.multiply %32, %20 : tensor<3x7x40xbf16>
    %cst_7 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %35 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %36 = stablehlo.multiply %35, %33 : tensor<3x7x40xbf16>
    %37 = stablehlo.multiply %36, %16 : tensor<3x7x40xbf16>
    %38 = stablehlo.multiply %37, %14 : tensor<3x7x40xbf16>
    %39 = stablehlo.add %37, %38 : tensor<3x7x40xbf16>
    %cst_8 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %40 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %41 = stablehlo.multiply %40, %39 : tensor<3x7x40xbf16>
    %42 = stablehlo.add %34, %41 : tensor<3x7x40xbf16>
    %cst_9 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %43 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<bf16>) -> tensor<3x7x40xbf16>
    %44 = stablehlo.multiply %43, %41 : tensor<3x7x40xbf16>
    %45 = stablehlo.multiply %44, %8 : tensor<3x7x40xbf16>
    %46 = stablehlo.add %42, %45 : tensor<3x7x40xbf16>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %47 = stablehlo.reduce(%46 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x7x40xbf16>, tensor<bf16>) -> tensor<40xbf16>
    %48 = stablehlo.reshape %47 : (tensor<40xbf16>) -> tensor<1x1x40xbf16>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %49 = stablehlo.reduce(%48 init: %cst_11) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x40xbf16>, tensor<bf16>) -> tensor<40xbf16>
    %50 = stablehlo.dot_general %46, %arg1, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xbf16>, tensor<3x7x10xbf16>) -> tensor<40x10xbf16>
    %51 = stablehlo.transpose %50, dims = [1, 0] : (tensor<40x10xbf16>) -> tensor<10x40xbf16>
    %52 = stablehlo.dot_general %46, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xbf16>, tensor<10x40xbf16>) -> tensor<3x7x10xbf16>
    %53 = stablehlo.add %arg0, %52 : tensor<3x7x10xbf16>
    return %53, %51, %49, %31, %29 : tensor<3x7x10xbf16>, tensor<10x40xbf16>, tensor<40xbf16>, tensor<40x10xbf16>, tensor<10xbf16>
  }
}
