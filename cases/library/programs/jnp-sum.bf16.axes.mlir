// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4x5xbf16>) -> (tensor<4xbf16> {jax.result_info = "result[0]"}, tensor<3x1x5xbf16> {jax.result_info = "result[1]"}, tensor<bf16> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<3x4x5xbf16>) -> tensor<3x4x5xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0, 2] : (tensor<3x4x5xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = stablehlo.convert %1 : (tensor<4xf32>) -> tensor<4xbf16>
    %3 = stablehlo.convert %arg0 : (tensor<3x4x5xbf16>) -> tensor<3x4x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x4x5xf32>, tensor<f32>) -> tensor<3x5xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 2] : (tensor<3x5xf32>) -> tensor<3x1x5xf32>
    %6 = stablehlo.convert %5 : (tensor<3x1x5xf32>) -> tensor<3x1x5xbf16>
    %7 = stablehlo.convert %arg0 : (tensor<3x4x5xbf16>) -> tensor<3x4x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<3x4x5xf32>, tensor<f32>) -> tensor<f32>
    %9 = stablehlo.convert %8 : (tensor<f32>) -> tensor<bf16>
    return %2, %6, %9 : tensor<4xbf16>, tensor<3x1x5xbf16>, tensor<bf16>
  }
}
