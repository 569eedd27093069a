// input cotangent: normal 0 1
// input x: normal 0 1
// input up: normal 0 0.316
// input up_bias: normal 0 0.2
// input down: normal 0 0.158
// input down_bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7x10xf32>, %arg1: tensor<3x7x10xf32>, %arg2: tensor<10x40xf32>, %arg3: tensor<40xf32>, %arg4: tensor<40x10xf32>, %arg5: tensor<10xf32>) -> (tensor<3x7x10xf32> {jax.result_info = "result[0]"}, tensor<10x40xf32> {jax.result_info = "result[1]"}, tensor<40xf32> {jax.result_info = "result[2]"}, tensor<40x10xf32> {jax.result_info = "result[3]"}, tensor<10xf32> {jax.result_info = "result[4]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xf32>, tensor<10x40xf32>) -> tensor<3x7x40xf32>
    %1 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x40xf32>) -> tensor<3x7x40xf32>
    %3 = stablehlo.add %0, %2 : tensor<3x7x40xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<3x7x40xf32>
    %5 = stablehlo.multiply %4, %3 : tensor<3x7x40xf32>
    %6 = stablehlo.multiply %3, %3 : tensor<3x7x40xf32>
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %8 = stablehlo.multiply %7, %6 : tensor<3x7x40xf32>
    %cst_0 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %10 = stablehlo.multiply %9, %5 : tensor<3x7x40xf32>
    %11 = stablehlo.add %3, %10 : tensor<3x7x40xf32>
    %cst_1 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<3x7x40xf32>
    %14 = stablehlo.tanh %13 : tensor<3x7x40xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %16 = stablehlo.subtract %15, %14 : tensor<3x7x40xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %18 = stablehlo.add %17, %14 : tensor<3x7x40xf32>
    %cst_4 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %20 = stablehlo.multiply %19, %18 : tensor<3x7x40xf32>
    %21 = stablehlo.multiply %3, %20 : tensor<3x7x40xf32>
    %22 = stablehlo.dot_general %21, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xf32>, tensor<40x10xf32>) -> tensor<3x7x10xf32>
    %23 = stablehlo.add %arg1, %22 : tensor<3x7x10xf32>
    %24 = stablehlo.broadcast_in_dim %arg5, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x10xf32>) -> tensor<3x7x10xf32>
    %26 = stablehlo.add %23, %25 : tensor<3x7x10xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.reduce(%arg0 init: %cst_5) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x7x10xf32>, tensor<f32>) -> tensor<10xf32>
    %28 = stablehlo.reshape %27 : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.reduce(%28 init: %cst_6) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<10xf32>
    %30 = stablehlo.dot_general %arg0, %21, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xf32>, tensor<3x7x40xf32>) -> tensor<10x40xf32>
    %31 = stablehlo.transpose %30, dims = [1, 0] : (tensor<10x40xf32>) -> tensor<40x10xf32>
    %32 = stablehlo.dot_general %arg0, %arg4, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xf32>, tensor<40x10xf32>) -> tensor<3x7x40xf32>
    %33 = stablehlo.multiply %3, %32 : tensor<3x7x40xf32>
    %34 = stablehlo.multiply %32, %20 : tensor<3x7x40xf32>
    %cst_7 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %36 = stablehlo.multiply %35, %33 : tensor<3x7x40xf32>
    %37 = stablehlo.multiply %36, %16 : tensor<3x7x40xf32>
    %38 = stablehlo.multiply %37, %14 : tensor<3x7x40xf32>
    %39 = stablehlo.add %37, %38 : tensor<3x7x40xf32>
    %cst_8 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %41 = stablehlo.multiply %40, %39 : tensor<3x7x40xf32>
    %42 = stablehlo.add %34, %41 : tensor<3x7x40xf32>
    %cst_9 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %44 = stablehlo.multiply %43, %41 : tensor<3x7x40xf32>
    %45 = stablehlo.multiply %44, %8 : tensor<3x7x40xf32>
    %46 = stablehlo.add %42, %45 : tensor<3x7x40xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %47 = stablehlo.reduce(%46 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x7x40xf32>, tensor<f32>) -> tensor<40xf32>
    %48 = stablehlo.reshape %47 : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_11) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<40xf32>
    %50 = stablehlo.dot_general %46, %arg1, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xf32>, tensor<3x7x10xf32>) -> tensor<40x10xf32>
    %51 = stablehlo.transpose %50, dims = [1, 0] : (tensor<40x10xf32>) -> tensor<10x40xf32>
    %52 = stablehlo.dot_general %46, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xf32>, tensor<10x40xf32>) -> tensor<3x7x10xf32>
    %53 = stablehlo.add %arg0, %52 : tensor<3x7x10xf32>
    return %53, %51, %49, %31, %29 : tensor<3x7x10xf32>, tensor<10x40xf32>, tensor<40xf32>, tensor<40x10xf32>, tensor<10xf32>
  }
}
