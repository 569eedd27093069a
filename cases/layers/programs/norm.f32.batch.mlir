// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
// input running.mean: uniform -1 1
// input running.variance: uniform 0.5 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3x5x7xf32>, %arg1: tensor<7xf32>, %arg2: tensor<7xf32>, %arg3: tensor<7xf32>, %arg4: tensor<7xf32>) -> (tensor<4x3x5x7xf32> {jax.result_info = "result[0]"}, tensor<7xf32> {jax.result_info = "result[1]['mean']"}, tensor<7xf32> {jax.result_info = "result[1]['variance']"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %2 = stablehlo.divide %0, %1 : tensor<7xf32>
    %3 = stablehlo.multiply %arg0, %arg0 : tensor<4x3x5x7xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_2 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %6 = stablehlo.divide %4, %5 : tensor<7xf32>
    %7 = stablehlo.multiply %2, %2 : tensor<7xf32>
    %8 = stablehlo.subtract %6, %7 : tensor<7xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %10 = stablehlo.maximum %8, %9 : tensor<7xf32>
    %11 = stablehlo.broadcast_in_dim %2, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %13 = stablehlo.subtract %arg0, %12 : tensor<4x3x5x7xf32>
    %cst_4 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %15 = stablehlo.add %10, %14 : tensor<7xf32>
    %16 = stablehlo.rsqrt %15 : tensor<7xf32>
    %17 = stablehlo.multiply %16, %arg1 : tensor<7xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %20 = stablehlo.multiply %13, %19 : tensor<4x3x5x7xf32>
    %21 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %23 = stablehlo.add %20, %22 : tensor<4x3x5x7xf32>
    %cst_5 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %25 = stablehlo.multiply %24, %arg3 : tensor<7xf32>
    %cst_6 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %27 = stablehlo.multiply %26, %2 : tensor<7xf32>
    %28 = stablehlo.add %25, %27 : tensor<7xf32>
    %cst_7 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %30 = stablehlo.multiply %29, %arg4 : tensor<7xf32>
    %cst_8 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %32 = stablehlo.multiply %31, %10 : tensor<7xf32>
    %33 = stablehlo.add %30, %32 : tensor<7xf32>
    return %23, %28, %33 : tensor<4x3x5x7xf32>, tensor<7xf32>, tensor<7xf32>
  }
}
