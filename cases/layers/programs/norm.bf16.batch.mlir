// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
// input running.mean: uniform -1 1
// input running.variance: uniform 0.5 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3x5x7xbf16>, %arg1: tensor<7xf32>, %arg2: tensor<7xf32>, %arg3: tensor<7xf32>, %arg4: tensor<7xf32>) -> (tensor<4x3x5x7xbf16> {jax.result_info = "result[0]"}, tensor<7xf32> {jax.result_info = "result[1]['mean']"}, tensor<7xf32> {jax.result_info = "result[1]['variance']"}) {
    %0 = stablehlo.convert %arg0 : (tensor<4x3x5x7xbf16>) -> tensor<4x3x5x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %3 = stablehlo.divide %1, %2 : tensor<7xf32>
    %4 = stablehlo.multiply %0, %0 : tensor<4x3x5x7xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<4x3x5x7xf32>, tensor<f32>) -> tensor<7xf32>
    %cst_2 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %7 = stablehlo.divide %5, %6 : tensor<7xf32>
    %8 = stablehlo.multiply %3, %3 : tensor<7xf32>
    %9 = stablehlo.subtract %7, %8 : tensor<7xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %11 = stablehlo.maximum %9, %10 : tensor<7xf32>
    %12 = stablehlo.broadcast_in_dim %3, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %14 = stablehlo.subtract %0, %13 : tensor<4x3x5x7xf32>
    %cst_4 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %16 = stablehlo.add %11, %15 : tensor<7xf32>
    %17 = stablehlo.rsqrt %16 : tensor<7xf32>
    %18 = stablehlo.multiply %17, %arg1 : tensor<7xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %21 = stablehlo.multiply %14, %20 : tensor<4x3x5x7xf32>
    %22 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<7xf32>) -> tensor<1x1x1x7xf32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2, 3] : (tensor<1x1x1x7xf32>) -> tensor<4x3x5x7xf32>
    %24 = stablehlo.add %21, %23 : tensor<4x3x5x7xf32>
    %cst_5 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %26 = stablehlo.multiply %25, %arg3 : tensor<7xf32>
    %cst_6 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %28 = stablehlo.multiply %27, %3 : tensor<7xf32>
    %29 = stablehlo.add %26, %28 : tensor<7xf32>
    %cst_7 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %31 = stablehlo.multiply %30, %arg4 : tensor<7xf32>
    %cst_8 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<7xf32>
    %33 = stablehlo.multiply %32, %11 : tensor<7xf32>
    %34 = stablehlo.add %31, %33 : tensor<7xf32>
    %35 = stablehlo.convert %24 : (tensor<4x3x5x7xf32>) -> tensor<4x3x5x7xbf16>
    return %35, %29, %34 : tensor<4x3x5x7xbf16>, tensor<7xf32>, tensor<7xf32>
  }
}
