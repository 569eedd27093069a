// input x: normal 0 2
// input kept: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xf16>, %arg1: tensor<11xi1>) -> (tensor<4x11xf16> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %cst = stablehlo.constant dense<-1.000000e+04> : tensor<f32>
    %0 = call @_where(%arg1, %c, %cst) : (tensor<11xi1>, tensor<i32>, tensor<f32>) -> tensor<11xf32>
    %1 = stablehlo.convert %0 : (tensor<11xf32>) -> tensor<11xf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<11xf16>) -> tensor<1x11xf16>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<1x11xf16>) -> tensor<4x11xf16>
    %4 = stablehlo.add %arg0, %3 : tensor<4x11xf16>
    %cst_0 = stablehlo.constant dense<0xFC00> : tensor<f16>
    %5 = stablehlo.reduce(%4 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xf16>, tensor<f16>) -> tensor<4xf16>
    %cst_1 = stablehlo.constant dense<0xFC00> : tensor<f16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f16>) -> tensor<4xf16>
    %7 = stablehlo.maximum %6, %5 : tensor<4xf16>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<4xf16>) -> tensor<4x1xf16>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<4x1xf16>) -> tensor<4x11xf16>
    %10 = stablehlo.subtract %4, %9 : tensor<4x11xf16>
    %11 = stablehlo.exponential %10 : tensor<4x11xf16>
    %12 = stablehlo.convert %11 : (tensor<4x11xf16>) -> tensor<4x11xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.reduce(%12 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %15 = stablehlo.convert %14 : (tensor<4x1xf32>) -> tensor<4x1xf16>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<4x1xf16>) -> tensor<4x11xf16>
    %17 = stablehlo.divide %11, %16 : tensor<4x11xf16>
    return %17 : tensor<4x11xf16>
  }
  func.func private @_where(%arg0: tensor<11xi1>, %arg1: tensor<i32>, %arg2: tensor<f32>) -> tensor<11xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<11xi1>, tensor<11xf32>
    return %3 : tensor<11xf32>
  }
}
