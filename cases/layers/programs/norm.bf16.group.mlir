// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x5x12xbf16>, %arg1: tensor<12xf32>, %arg2: tensor<12xf32>) -> (tensor<2x3x5x12xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg0 : (tensor<2x3x5x12xbf16>) -> tensor<2x3x5x12xf32>
    %1 = stablehlo.reshape %0 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x3x4xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<2x1x1x3x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %7 = stablehlo.subtract %1, %6 : tensor<2x3x5x3x4xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %8 = call @_var(%1, %c) : (tensor<2x3x5x3x4xf32>, tensor<i32>) -> tensor<2x1x1x3x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<2x1x1x3x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<2x1x1x3x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %13 = stablehlo.multiply %7, %12 : tensor<2x3x5x3x4xf32>
    %14 = stablehlo.reshape %13 : (tensor<2x3x5x3x4xf32>) -> tensor<2x3x5x12xf32>
    %15 = stablehlo.broadcast_in_dim %arg1, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<2x3x5x12xf32>
    %18 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %20 = stablehlo.add %17, %19 : tensor<2x3x5x12xf32>
    %21 = stablehlo.convert %20 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x12xbf16>
    return %21 : tensor<2x3x5x12xbf16>
  }
  func.func private @_var(%arg0: tensor<2x3x5x3x4xf32>, %arg1: tensor<i32>) -> tensor<2x1x1x3x1xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %3 = stablehlo.divide %1, %2 : tensor<2x1x1x3x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x3x5x3x4xf32>
    %6 = chlo.square %5 : tensor<2x3x5x3x4xf32> -> tensor<2x3x5x3x4xf32>
    %7 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %8 = stablehlo.subtract %cst_1, %7 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%6 init: %cst_2) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %11 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %12 = stablehlo.divide %10, %11 : tensor<2x1x1x3x1xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.compare GT, %8, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = call @_where(%13, %12, %cst_4) : (tensor<i1>, tensor<2x1x1x3x1xf32>, tensor<f32>) -> tensor<2x1x1x3x1xf32>
    return %14 : tensor<2x1x1x3x1xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<2x1x1x3x1xf32>, %arg2: tensor<f32>) -> tensor<2x1x1x3x1xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<i1>, tensor<2x1x1x3x1xf32>
    return %2 : tensor<2x1x1x3x1xf32>
  }
}
