// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xbf16>) -> (tensor<4xi32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %cst_0 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<4xbf16>
    %2 = stablehlo.maximum %1, %0 : tensor<4xbf16>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %5 = stablehlo.subtract %arg0, %4 : tensor<4x11xbf16>
    %6 = stablehlo.exponential %5 : tensor<4x11xbf16>
    %7 = stablehlo.convert %6 : (tensor<4x11xbf16>) -> tensor<4x11xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %10 = stablehlo.convert %9 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %12 = stablehlo.divide %6, %11 : tensor<4x11xbf16>
    %cst_2 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %13 = stablehlo.reduce(%12 init: %cst_2) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0] : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %16 = stablehlo.compare EQ, %12, %15, FLOAT : (tensor<4x11xbf16>, tensor<4x11xbf16>) -> tensor<4x11xi1>
    %17 = stablehlo.iota dim = 0 : tensor<11xi32>
    %c = stablehlo.constant dense<11> : tensor<i32>
    %18 = call @_where(%16, %17, %c) : (tensor<4x11xi1>, tensor<11xi32>, tensor<i32>) -> tensor<4x11xi32>
    %c_3 = stablehlo.constant dense<2147483647> : tensor<i32>
    %19 = stablehlo.reduce(%18 init: %c_3) applies stablehlo.minimum across dimensions = [1] : (tensor<4x11xi32>, tensor<i32>) -> tensor<4xi32>
    return %19 : tensor<4xi32>
  }
  func.func private @_where(%arg0: tensor<4x11xi1>, %arg1: tensor<11xi32>, %arg2: tensor<i32>) -> tensor<4x11xi32> {
    %0 = stablehlo.convert %arg2 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<11xi32>) -> tensor<4x11xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<4x11xi32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<4x11xi1>, tensor<4x11xi32>
    return %3 : tensor<4x11xi32>
  }
}
