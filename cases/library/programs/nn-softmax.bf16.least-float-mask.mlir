// input x: normal 0 2
// input kept: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xbf16>, %arg1: tensor<4x11xi1>) -> (tensor<4x11xbf16> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<-3.389530e+38> : tensor<bf16>
    %0 = call @_where(%arg1, %arg0, %cst) : (tensor<4x11xi1>, tensor<4x11xbf16>, tensor<bf16>) -> tensor<4x11xbf16>
    %cst_0 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %1 = stablehlo.reduce(%0 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %cst_1 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<4xbf16>
    %3 = stablehlo.maximum %2, %1 : tensor<4xbf16>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %6 = stablehlo.subtract %0, %5 : tensor<4x11xbf16>
    %7 = stablehlo.exponential %6 : tensor<4x11xbf16>
    %8 = stablehlo.convert %7 : (tensor<4x11xbf16>) -> tensor<4x11xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %11 = stablehlo.convert %10 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %13 = stablehlo.divide %7, %12 : tensor<4x11xbf16>
    return %13 : tensor<4x11xbf16>
  }
  func.func private @_where(%arg0: tensor<4x11xi1>, %arg1: tensor<4x11xbf16>, %arg2: tensor<bf16>) -> tensor<4x11xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<bf16>) -> tensor<4x11xbf16>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<4x11xi1>, tensor<4x11xbf16>
    return %1 : tensor<4x11xbf16>
  }
}
