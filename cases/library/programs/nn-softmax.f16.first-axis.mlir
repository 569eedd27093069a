// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xf16>) -> (tensor<4x11xf16> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0xFC00> : tensor<f16>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [0] : (tensor<4x11xf16>, tensor<f16>) -> tensor<11xf16>
    %cst_0 = stablehlo.constant dense<0xFC00> : tensor<f16>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f16>) -> tensor<11xf16>
    %2 = stablehlo.maximum %1, %0 : tensor<11xf16>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<11xf16>) -> tensor<1x11xf16>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x11xf16>) -> tensor<4x11xf16>
    %5 = stablehlo.subtract %arg0, %4 : tensor<4x11xf16>
    %6 = stablehlo.exponential %5 : tensor<4x11xf16>
    %7 = stablehlo.convert %6 : (tensor<4x11xf16>) -> tensor<4x11xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [0] : (tensor<4x11xf32>, tensor<f32>) -> tensor<11xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<11xf32>) -> tensor<1x11xf32>
    %10 = stablehlo.convert %9 : (tensor<1x11xf32>) -> tensor<1x11xf16>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<1x11xf16>) -> tensor<4x11xf16>
    %12 = stablehlo.divide %6, %11 : tensor<4x11xf16>
    return %12 : tensor<4x11xf16>
  }
}
