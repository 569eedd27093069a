// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4x33xbf16>, %arg1: tensor<33xf32>, %arg2: tensor<33xf32>) -> (tensor<3x4x33xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg0 : (tensor<3x4x33xbf16>) -> tensor<3x4x33xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_0 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %4 = stablehlo.divide %2, %3 : tensor<3x4x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %6 = stablehlo.subtract %0, %5 : tensor<3x4x33xf32>
    %7 = chlo.square %6 : tensor<3x4x33xf32> -> tensor<3x4x33xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_2 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %11 = stablehlo.divide %9, %10 : tensor<3x4x1xf32>
    %cst_3 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %13 = stablehlo.add %11, %12 : tensor<3x4x1xf32>
    %14 = stablehlo.sqrt %13 : tensor<3x4x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %16 = stablehlo.divide %6, %15 : tensor<3x4x33xf32>
    %17 = stablehlo.broadcast_in_dim %arg1, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %19 = stablehlo.multiply %16, %18 : tensor<3x4x33xf32>
    %20 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %22 = stablehlo.add %19, %21 : tensor<3x4x33xf32>
    %23 = stablehlo.convert %22 : (tensor<3x4x33xf32>) -> tensor<3x4x33xbf16>
    return %23 : tensor<3x4x33xbf16>
  }
}
