// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xi32>) -> (tensor<5x8xi32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<7> : tensor<i32>
    %c_0 = stablehlo.constant dense<8> : tensor<i32>
    %c_1 = stablehlo.constant dense<9> : tensor<i32>
    %c_2 = stablehlo.constant dense<6> : tensor<i32>
    %0 = call @_pad(%arg0, %c, %c_0, %c_1, %c_2) : (tensor<3x4xi32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<5x8xi32>
    return %0 : tensor<5x8xi32>
  }
  func.func private @_pad(%arg0: tensor<3x4xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<5x8xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.convert %arg2 : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.concatenate %1, %3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %6 = stablehlo.convert %arg3 : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %8 = stablehlo.convert %arg4 : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.concatenate %7, %9, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %12 = stablehlo.concatenate %5, %11, dim = 0 : (tensor<1x2xi32>, tensor<1x2xi32>) -> tensor<2x2xi32>
    %13 = stablehlo.slice %12 [0:1, 1:2] : (tensor<2x2xi32>) -> tensor<1x1xi32>
    %14 = stablehlo.reshape %13 : (tensor<1x1xi32>) -> tensor<i32>
    %15 = stablehlo.pad %arg0, %14, low = [0, 0], high = [2, 0], interior = [0, 0] : (tensor<3x4xi32>, tensor<i32>) -> tensor<5x4xi32>
    %16 = stablehlo.slice %12 [1:2, 0:1] : (tensor<2x2xi32>) -> tensor<1x1xi32>
    %17 = stablehlo.reshape %16 : (tensor<1x1xi32>) -> tensor<i32>
    %18 = stablehlo.pad %15, %17, low = [0, 3], high = [0, 0], interior = [0, 0] : (tensor<5x4xi32>, tensor<i32>) -> tensor<5x7xi32>
    %19 = stablehlo.slice %12 [1:2, 1:2] : (tensor<2x2xi32>) -> tensor<1x1xi32>
    %20 = stablehlo.reshape %19 : (tensor<1x1xi32>) -> tensor<i32>
    %21 = stablehlo.pad %18, %20, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<5x7xi32>, tensor<i32>) -> tensor<5x8xi32>
    return %21 : tensor<5x8xi32>
  }
}
