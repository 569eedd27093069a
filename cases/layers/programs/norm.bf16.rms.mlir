// input x: normal 0 1
// input scale: normal 1 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x48xbf16>, %arg1: tensor<48xf32>) -> (tensor<2x5x48xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg0 : (tensor<2x5x48xbf16>) -> tensor<2x5x48xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x5x48xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x48xf32>, tensor<f32>) -> tensor<2x5xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %cst_0 = stablehlo.constant dense<4.800000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<2x5x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %7 = stablehlo.add %5, %6 : tensor<2x5x1xf32>
    %8 = stablehlo.rsqrt %7 : tensor<2x5x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x48xf32>
    %10 = stablehlo.multiply %0, %9 : tensor<2x5x48xf32>
    %11 = stablehlo.broadcast_in_dim %arg1, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x1x48xf32>) -> tensor<2x5x48xf32>
    %13 = stablehlo.multiply %10, %12 : tensor<2x5x48xf32>
    %14 = stablehlo.convert %13 : (tensor<2x5x48xf32>) -> tensor<2x5x48xbf16>
    return %14 : tensor<2x5x48xbf16>
  }
}
