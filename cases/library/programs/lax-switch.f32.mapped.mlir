// input k: whole -1 3
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xi32>, %arg1: tensor<9x3xf32>) -> (tensor<9x3xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<2> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %1 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %2 = stablehlo.clamp %0, %arg0, %1 : tensor<9xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<9xi32>, tensor<9xi32>) -> tensor<9xi1>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<9xi1>) -> tensor<9x3xi1>
    %6 = stablehlo.select %5, %arg1, %arg1 : tensor<9x3xi1>, tensor<9x3xf32>
    %7 = stablehlo.negate %6 : tensor<9x3xf32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %9 = stablehlo.compare EQ, %2, %8, SIGNED : (tensor<9xi32>, tensor<9xi32>) -> tensor<9xi1>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<9xi1>) -> tensor<9x3xi1>
    %11 = stablehlo.select %10, %arg1, %arg1 : tensor<9x3xi1>, tensor<9x3xf32>
    %12 = chlo.square %11 : tensor<9x3xf32> -> tensor<9x3xf32>
    %c_3 = stablehlo.constant dense<2> : tensor<i32>
    %13 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %14 = stablehlo.compare EQ, %2, %13, SIGNED : (tensor<9xi32>, tensor<9xi32>) -> tensor<9xi1>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<9xi1>) -> tensor<9x3xi1>
    %16 = stablehlo.select %15, %arg1, %arg1 : tensor<9x3xi1>, tensor<9x3xf32>
    %17 = call @_flip(%16) : (tensor<9x3xf32>) -> tensor<9x3xf32>
    %18 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<9xi32>) -> tensor<9x3xi32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %19 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<9x3xi32>
    %20 = stablehlo.compare LT, %18, %19, SIGNED : (tensor<9x3xi32>, tensor<9x3xi32>) -> tensor<9x3xi1>
    %c_5 = stablehlo.constant dense<2> : tensor<i32>
    %21 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<9x3xi32>
    %22 = stablehlo.compare LT, %18, %21, SIGNED : (tensor<9x3xi32>, tensor<9x3xi32>) -> tensor<9x3xi1>
    %23 = stablehlo.select %22, %12, %17 : tensor<9x3xi1>, tensor<9x3xf32>
    %24 = stablehlo.select %20, %7, %23 : tensor<9x3xi1>, tensor<9x3xf32>
    return %24 : tensor<9x3xf32>
  }
  func.func private @_flip(%arg0: tensor<9x3xf32>) -> tensor<9x3xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<9x3xf32>
    return %0 : tensor<9x3xf32>
  }
}
